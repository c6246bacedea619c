struct File {
  ~File() {
    throw 1;
  } // finding: uncaught-exception
};

int main() {
  try {
    File file;
  } catch (int) {
  }
}
