"""Text in and out: decoding files, reading and writing CSV, and wording numbers and lists."""
