PLAIN_EXCEPTION(bad_typeid, "std::bad_typeid")
void __throw_bad_typeid() { THROW_IF_AWAITED(bad_typeid, ) }

// The compiler makes one for each type, so two are equal only if they are one.
class type_info {
  const char *__name;

public:
  type_info(const type_info &) = delete;
  const char *name() const { return __name; }
  size_t hash_code() const { return __hash_bytes(__name, strlen(__name)); }
  bool before(const type_info &other) const { return strcmp(__name, other.__name) < 0; }
  bool operator==(const type_info &other) const { return this == &other; }
  bool operator!=(const type_info &other) const { return this != &other; }
};

class type_index {
  const type_info *__type;

public:
  type_index(const type_info &type) : __type(&type) {}
  const char *name() const { return __type->name(); }
  size_t hash_code() const { return __type->hash_code(); }
  bool operator==(const type_index &other) const { return __type == other.__type; }
  bool operator<(const type_index &other) const { return __type->before(*other.__type); }
  COMPARISONS(const type_index &)
};

template <> struct hash<type_index> {
  size_t operator()(const type_index &type) const { return type.hash_code(); }
};
