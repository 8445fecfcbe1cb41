"""The rules of Cosmic Run, compiled by mypyc."""
