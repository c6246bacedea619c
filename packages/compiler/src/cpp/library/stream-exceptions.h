// What a stream does in a state for which the program has asked it to throw.
void __raise_failure(ios *) { throw __stream_failure("basic_ios::clear"); }
