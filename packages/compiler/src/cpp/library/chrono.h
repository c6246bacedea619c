// Time, on the run's own clock.
template <long Numerator, long Denominator = 1> struct ratio {
  static constexpr long num = Numerator, den = Denominator;
};
typedef ratio<1, 1000000000> nano;
typedef ratio<1, 1000000> micro;
typedef ratio<1, 1000> milli;

namespace chrono {

// A number of ticks of the period `From`, as ticks of the period `To`.
template <class Rep, class To, class From, class Given> Rep __in_ticks(Given count) {
  long up = From::num * To::den, down = From::den * To::num, common = __gcd(up, down);
  return (Rep)((count + Rep()) * (up / common) / (down / common));
}

template <class Rep, class Period = ratio<1>> class duration {
public:
  typedef Rep rep;
  typedef Period period;
  Rep __ticks;

  duration() = default;
  explicit duration(Rep ticks) : __ticks(ticks) {}
  template <class R, class P> duration(const duration<R, P> &other) : __ticks(__in_ticks<Rep, Period, P>(other.__ticks)) {}
  Rep count() const { return __ticks; }
  static duration zero() { return duration(Rep()); }
  static duration min() { return duration(numeric_limits<Rep>::lowest()); }
  static duration max() { return duration(numeric_limits<Rep>::max()); }

  duration operator-() const { return duration(-__ticks); }
  duration &operator+=(const duration &other) { __ticks += other.__ticks; return *this; }
  duration &operator-=(const duration &other) { __ticks -= other.__ticks; return *this; }
  duration &operator*=(Rep factor) { __ticks *= factor; return *this; }
  duration &operator/=(Rep divisor) { __ticks /= divisor; return *this; }
  template <class N> auto operator*(N factor) const { return duration<decltype(__ticks * factor), Period>(__ticks * factor); }
  template <class N> auto operator/(N divisor) const { return duration<decltype(__ticks / divisor), Period>(__ticks / divisor); }

  // Two durations meet in the finer of their periods.
#define BETWEEN_DURATIONS(op, Result) \
  template <class R, class P> auto operator op(const duration<R, P> &other) const { \
    typedef conditional_t<(P::num * Period::den < Period::num * P::den), P, Period> Finer; \
    typedef duration<decltype(__ticks + other.__ticks), Finer> Common; \
    return Result(Common(*this).__ticks op Common(other).__ticks); \
  }
  BETWEEN_DURATIONS(+, Common) BETWEEN_DURATIONS(-, Common) BETWEEN_DURATIONS(%, Common) BETWEEN_DURATIONS(/, )
  BETWEEN_DURATIONS(==, ) BETWEEN_DURATIONS(!=, ) BETWEEN_DURATIONS(<, ) BETWEEN_DURATIONS(>, )
  BETWEEN_DURATIONS(<=, ) BETWEEN_DURATIONS(>=, )
};

typedef duration<long, nano> nanoseconds;
typedef duration<long, micro> microseconds;
typedef duration<long, milli> milliseconds;
typedef duration<long> seconds;
typedef duration<long, ratio<60>> minutes;
typedef duration<long, ratio<3600>> hours;

template <class To, class Rep, class Period> To duration_cast(const duration<Rep, Period> &given) { return To(given); }

template <class Clock, class Duration = nanoseconds> class time_point {
public:
  Duration __since;

  time_point() : __since(Duration::zero()) {}
  explicit time_point(const Duration &since) : __since(since) {}
  template <class D> time_point(const time_point<Clock, D> &other) : __since(other.__since) {}
  Duration time_since_epoch() const { return __since; }

#define MOVE_IN_TIME(op) \
  time_point &operator op##=(const Duration &span) { __since op##= span; return *this; } \
  template <class R, class P> auto operator op(const duration<R, P> &span) const { \
    return time_point<Clock, decltype(__since op span)>(__since op span); \
  }
#define BETWEEN_TIMES(op) \
  template <class D> auto operator op(const time_point<Clock, D> &other) const { return __since op other.__since; }
  MOVE_IN_TIME(+) MOVE_IN_TIME(-)
  BETWEEN_TIMES(-) BETWEEN_TIMES(==) BETWEEN_TIMES(!=) BETWEEN_TIMES(<) BETWEEN_TIMES(>) BETWEEN_TIMES(<=) BETWEEN_TIMES(>=)
};

template <class To, class Clock, class D> time_point<Clock, To> time_point_cast(const time_point<Clock, D> &given) { return given; }

nanoseconds __now() {
  timeval now;
  gettimeofday(&now, 0);
  return nanoseconds((now.tv_sec * 1000000 + now.tv_usec) * 1000);
}

#define CLOCK_MEMBERS(Self, isSteady) \
  typedef nanoseconds duration; \
  typedef long rep; \
  typedef nano period; \
  typedef chrono::time_point<Self> time_point; \
  static constexpr bool is_steady = isSteady; \
  static time_point now() { return time_point(__now()); }

struct steady_clock {
  CLOCK_MEMBERS(steady_clock, true)
};

struct system_clock {
  CLOCK_MEMBERS(system_clock, false)
  static time_t to_time_t(const time_point &when) { return seconds(when.__since).count(); }
  static time_point from_time_t(time_t when) { return time_point(seconds(when)); }
};

typedef system_clock high_resolution_clock;

}

namespace this_thread {

template <class Rep, class Period> void sleep_for(const chrono::duration<Rep, Period> &span) {
  long count = chrono::nanoseconds(span).count();
  timespec length = {count / 1000000000, count % 1000000000};
  if (count > 0) nanosleep(&length, 0);
}

template <class Clock, class Duration> void sleep_until(const chrono::time_point<Clock, Duration> &when) {
  sleep_for(when - Clock::now());
}

}

#define DURATION_LITERAL(suffix, Unit) \
  chrono::Unit operator"" suffix(unsigned long long count) { return chrono::Unit(count); } \
  auto operator"" suffix(long double count) { return chrono::duration<long double, chrono::Unit::period>(count); }
DURATION_LITERAL(ns, nanoseconds)
DURATION_LITERAL(us, microseconds)
DURATION_LITERAL(ms, milliseconds)
DURATION_LITERAL(s, seconds)
DURATION_LITERAL(min, minutes)
DURATION_LITERAL(h, hours)
