"""Scripts that rebuild the bundled data, fit the model and score it."""
