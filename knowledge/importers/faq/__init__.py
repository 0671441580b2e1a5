"""Questions with their answers: FAQ tables and QnA Maker exports."""
