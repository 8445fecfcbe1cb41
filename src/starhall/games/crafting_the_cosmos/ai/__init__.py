"""What only bots and learners need. It is compiled."""
