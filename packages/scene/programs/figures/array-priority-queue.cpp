#include <iostream>
#include <queue>
using namespace std;

int main() {
  priority_queue<int> q;
  for (int i = 0; i < 7; i++)
    q.push(i * 5 % 7);
  while (!q.empty()) {
    cout << q.top();
    q.pop();
  }
}
