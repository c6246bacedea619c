#include <algorithm>
#include <climits>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <random>
#include <vector>
using namespace std;

template <class Engine> void draw(Engine engine) {
  cout << engine() << ' ' << Engine::min() << ' ' << engine.max() << ' ';
  engine.discard(700);
  uniform_int_distribution<> die(1, 6), any(INT_MIN, INT_MAX), most(0, 1500000000);
  uniform_int_distribution<long long> wide(-5, 1e18);
  uniform_real_distribution<double> real(-1, 3);
  uniform_real_distribution<float> rough;
  normal_distribution<> bell(10, 2);
  bernoulli_distribution coin(0.3);
  for (int i = 0; i < 6; i++) {
    cout << die(engine) << ' ' << any(engine) << ' ' << most(engine) << ' ' << wide(engine) << ' ' << coin(engine) << ' ';
    cout << setprecision(17) << real(engine) << ' ' << rough(engine) << ' ' << setprecision(9) << bell(engine) << '\n';
  }
  for (int count : {0, 1, 2, 7, 10}) {
    vector<int> cards(count);
    iota(cards.begin(), cards.end(), 0);
    shuffle(cards.begin(), cards.end(), engine);
    for (int card : cards) cout << card;
    cout << ' ';
  }
  engine.seed(3);
  cout << engine() << '\n';
}

int main() {
  draw(mt19937());
  draw(mt19937_64(42));
  draw(default_random_engine(2024));
  draw(minstd_rand(0));
  random_device device;
  mt19937 seeded(device());
  cout << uniform_int_distribution<int>(4, 4)(seeded) << '\n';
}
