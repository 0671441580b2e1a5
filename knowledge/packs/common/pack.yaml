# Loaded with every bot. Its examples are model-written.
format: 1
name: common
title: Small talk
