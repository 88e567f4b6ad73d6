"""What each message looks like: records in, a `Screen` out, with no I/O."""
