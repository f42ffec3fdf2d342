"""Teaching: worked examples, their pictures, and the coaching of drills."""
