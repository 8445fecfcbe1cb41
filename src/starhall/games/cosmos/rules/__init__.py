"""The rules of Cosmos, compiled by mypyc."""
