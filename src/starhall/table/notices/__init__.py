"""Notices that reach people who are not at a table, by Web Push and by e-mail."""
