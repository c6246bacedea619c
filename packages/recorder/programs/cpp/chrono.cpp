#include <chrono>
#include <iostream>
#include <thread>
using namespace std;
using namespace std::chrono;

int main() {
  steady_clock::time_point start = steady_clock::now();
  auto began = chrono::high_resolution_clock::now();
  this_thread::sleep_for(milliseconds(3));
  this_thread::sleep_until(start + microseconds(4000));
  duration<double> taken = steady_clock::now() - start;
  auto whole = duration_cast<chrono::milliseconds>(high_resolution_clock::now() - began);
  cout << (taken.count() >= 0.004) << (whole.count() >= 3) << (whole < minutes(1)) << (start < steady_clock::now()) << '\n';

  auto span = hours(1) + seconds(75) - milliseconds(500);
  span += seconds(1);
  cout << span.count() << ' ' << duration_cast<minutes>(span).count() << ' ' << (span % minutes(1)).count() << ' '
       << span / seconds(2) << ' ' << (span * 0.5).count() << ' ' << (span / 4).count() << ' '
       << duration<double, std::milli>(microseconds(1500)).count() << ' ' << duration_cast<seconds>(duration<float>(2.9f)).count() << ' '
       << system_clock::to_time_t(system_clock::from_time_t(100) + minutes(1)) << (began.time_since_epoch().count() >= 0) << '\n';
}
