# A hotel that does not exist, for the tests. All of it is model-written.
title: Test Hotel
