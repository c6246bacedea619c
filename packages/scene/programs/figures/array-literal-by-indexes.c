int isPalindrome(const char *text, int low, int high) {
  if (low >= high) return 1;
  return text[low] == text[high] && isPalindrome(text, low + 1, high - 1);
}

int main(void) { return !isPalindrome("racecar", 0, 6); }
