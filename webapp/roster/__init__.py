"""Who is in a course: imports, invitations and the join link."""
