void safe() noexcept {
  try {
    throw 1;
  } catch (...) {
  }
}

int main() {
  safe();
}
