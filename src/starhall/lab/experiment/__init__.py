"""The experiment that measures what each component causes."""
