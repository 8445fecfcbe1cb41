"""The people who have profiles: signing in, what they hold, and leaving."""
