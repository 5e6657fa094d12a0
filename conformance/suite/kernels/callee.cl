uint sum(uint a, uint b) { return a + b; }
