"""The trained classifiers as arrays, with the features they read. `training` fits them."""
