//! Runs that keep no past, for a caller that only wants their results.
