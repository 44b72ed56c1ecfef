"""Train the network that reads each turn."""
