export type CppMeaning = { readonly kind: "overloads" };
