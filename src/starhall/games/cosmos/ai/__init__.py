"""What only bots and learners need: the evaluation, the features and the observation."""
