// Random numbers. With the same seed, each engine and distribution gives g++'s numbers.

#define ENGINE_MEMBERS(Result, least, greatest) \
  typedef Result result_type; \
  static Result min() { return least; } \
  static Result max() { return greatest; } \
  void discard(unsigned long long count) { \
    while (count-- > 0) (*this)(); \
  }

// The Mersenne Twister. The letters are those of the C++ standard.
#define TWISTER(Self, Word, n, m, a, u, d, s, b, t, c, l, f) \
  class Self { \
    Word __state[n]; \
    int __next; \
  public: \
    ENGINE_MEMBERS(unsigned long, 0, (Word)-1) \
    explicit Self(unsigned long value = 5489) { seed(value); } \
    void seed(unsigned long value = 5489) { \
      Word x = __state[0] = value; \
      for (int i = 1; i < n; i++) x = __state[i] = (x ^ x >> (8 * sizeof x - 2)) * f + i; \
      __next = 0; \
    } \
    unsigned long operator()() { \
      int at = __next; \
      __next = (at + 1) % n; \
      Word y = __state[at] >> 31 << 31 | (__state[__next] & 0x7fffffff); \
      Word x = __state[at] = __state[(at + m) % n] ^ y >> 1 ^ (y & 1 ? a : 0); \
      x ^= x >> u & d; \
      x ^= x << s & b; \
      x ^= x << t & c; \
      return x ^ x >> l; \
    } \
  };
TWISTER(mt19937, unsigned, 624, 397, 0x9908b0df, 11, 0xffffffff, 7, 0x9d2c5680, 15, 0xefc60000, 18, 1812433253)
TWISTER(mt19937_64, unsigned long, 312, 156, 0xb5026f5aa96619e9, 29, 0x5555555555555555, 17, 0x71d67fffeda60000, 37,
        0xfff7eee000000000, 43, 6364136223846793005)

#define CONGRUENTIAL(Self, factor) \
  class Self { \
    unsigned long __state; \
  public: \
    ENGINE_MEMBERS(unsigned long, 1, INT_MAX - 1) \
    explicit Self(unsigned long value = 1) { seed(value); } \
    void seed(unsigned long value = 1) { __state = value % INT_MAX ? value % INT_MAX : 1; } \
    unsigned long operator()() { return __state = __state * factor % INT_MAX; } \
  };
CONGRUENTIAL(minstd_rand0, 16807)
CONGRUENTIAL(minstd_rand, 48271)
typedef minstd_rand0 default_random_engine;

// A run can be repeated, so this follows from the project's seed, which is where `time` starts.
class random_device {
  static long __drawn() { static long count = 0; return count++; }

public:
  ENGINE_MEMBERS(unsigned, 0, UINT_MAX)
  random_device() {}
  double entropy() const { return 0; }
  unsigned operator()() {
    long from[] = {time(0), __drawn()};
    return __hash_bytes(from, sizeof from);
  }
};

// A number from 0 to `most`.
template <class Engine> unsigned long __draw(Engine &engine, unsigned long most) {
  unsigned long least = engine.min(), span = engine.max() - least, count = most + 1;
  if (span == most) return engine() - least;
  if (span < most) {
    for (;;) {
      unsigned long high = (span + 1) * __draw(engine, most / (span + 1)), drawn = high + (engine() - least);
      if (drawn <= most && drawn >= high) return drawn;
    }
  }
  // An engine that fills a word is scaled by Lemire's method, and any other by division.
  if (span == UINT_MAX || span == ULONG_MAX) {
    for (unsigned long unfair = (-count & span) % count;;) {
      unsigned long drawn = engine() - least;
      if ((drawn * count & span) >= unfair) return span == UINT_MAX ? drawn * count >> 32 : __upper_product(drawn, count);
    }
  }
  for (unsigned long scale = span / count;;) {
    unsigned long drawn = engine() - least;
    if (drawn < count * scale) return drawn / scale;
  }
}

// A number from 0 up to 1, from as many draws as the type has bits for.
template <class Real, class Engine> Real __draw_fraction(Engine &engine) {
  unsigned long least = engine.min(), span = engine.max() - least;
  int bits = span == ULONG_MAX ? 64 : __lg(span + 1);
  Real sum = 0, scale = 1;
  for (int filled = 0; filled < numeric_limits<Real>::digits; filled += bits) {
    sum += (Real)(engine() - least) * scale;
    scale = span == ULONG_MAX ? scale * (Real)span : (Real)(scale * (long double)(span + 1));
  }
  return sum < scale ? sum / scale : 1 - numeric_limits<Real>::epsilon() / 2;
}

#define BETWEEN_TWO(Self, highest) \
  T __low, __high; \
public: \
  typedef T result_type; \
  explicit Self(T low = 0, T high = highest) : __low(low), __high(high) {} \
  T a() const { return __low; } \
  T b() const { return __high; } \
  T min() const { return __low; } \
  T max() const { return __high; } \
  void reset() {}

template <class T = int> class uniform_int_distribution {
  BETWEEN_TWO(uniform_int_distribution, numeric_limits<T>::max())
  template <class Engine> T operator()(Engine &engine) { return __draw(engine, (unsigned long)__high - __low) + __low; }
};

template <class T = double> class uniform_real_distribution {
  BETWEEN_TWO(uniform_real_distribution, 1)
  template <class Engine> T operator()(Engine &engine) { return __draw_fraction<T>(engine) * (__high - __low) + __low; }
};

class bernoulli_distribution {
  double __chance;

public:
  explicit bernoulli_distribution(double chance = 0.5) : __chance(chance) {}
  double p() const { return __chance; }
  template <class Engine> bool operator()(Engine &engine) { return __draw_fraction<double>(engine) < __chance; }
};

// Marsaglia's polar method, which makes two numbers at a time.
template <class T = double> class normal_distribution {
  T __mean, __deviation, __spare;
  bool __has_spare;

public:
  explicit normal_distribution(T mean = 0, T deviation = 1) : __mean(mean), __deviation(deviation), __spare(0), __has_spare(false) {}
  T mean() const { return __mean; }
  T stddev() const { return __deviation; }
  void reset() { __has_spare = false; }
  template <class Engine> T operator()(Engine &engine) {
    __has_spare = !__has_spare;
    if (!__has_spare) return __spare * __deviation + __mean;
    T x, y, square;
    do {
      x = 2 * __draw_fraction<T>(engine) - 1.0;
      y = 2 * __draw_fraction<T>(engine) - 1.0;
      square = x * x + y * y;
    } while (square > 1 || square == 0);
    T factor = sqrt(-2 * log(square) / square);
    __spare = x * factor;
    return y * factor * __deviation + __mean;
  }
};

// Where the engine's range allows it, one draw picks the partners of two elements.
OVER_RANGE(class Engine) void shuffle(RANGE, Engine &&engine) {
  unsigned long count = last - first, i = 1;
  if (count == 0) return;
  bool inPairs = (engine.max() - engine.min()) / count >= count;
  for (; i < count && (!inPairs || (i == 1 && count % 2 == 0)); i++) swap(first[i], first[__draw(engine, i)]);
  for (; i < count; i += 2) {
    unsigned long both = __draw(engine, (i + 1) * (i + 2) - 1);
    swap(first[i], first[both / (i + 2)]);
    swap(first[i + 1], first[both % (i + 2)]);
  }
}
