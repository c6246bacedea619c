import type { CppProblemCode } from "@mazestep/compiler";

export const cppProblems: Record<CppProblemCode, string> = {
  "needs-move": "“{to}”只能绑定可以被移动的值，请写成“std::move({text})”。",
  "misplaced-pack": "参数包后面需要“...”，而“...”前面需要长度相同的参数包。",
  "unsupported-template":
    "暂不支持这种模板；请只用类型、整数和函数作模板参数，并把参数包放在最后。",
  "not-captured": "这个 lambda 用到了“{name}”，却没有捕获它；请在方括号中写上“{name}”或“&”。",
  "not-capturable": "lambda 只能捕获局部变量，而“{name}”不是；如果它是成员，请捕获“this”。",
  "lambda-names-itself":
    "lambda 不能通过“auto {name}”调用自己；请把“{name}”声明为“std::function”，或者把它作为“auto”参数传给自己。",
  "virtual-base": "“{type}”是虚基类，只能用“dynamic_cast”把它转换为派生类。",
  "two-overriders": "“{type}”的两个基类都重写了“{name}”；请在“{type}”中也重写它。",
  "shifted-result":
    "基类是虚基类或不是第一个基类时，暂不支持让重写的函数返回“{type}”；请返回“{earlier}”。",
  "member-pointer": "“{text}”不是指向这个对象所属类的成员的指针。",
  "shifted-member": "“{text}”指向的不是第一个基类的成员，暂不支持转换它；请直接转换“&类名::成员”。",
  "no-alternative": "这个 variant 没有唯一适合“{type}”的备选类型；请使用它列出的类型之一。",
  "protected-member": "“{name}”是受保护成员，只有“{type}”、它的派生类及其友元才能使用。",
  "private-base": "“{type}”不是以公有方式继承“{name}”的；请在基类名前写上“public”。",
  "ambiguous-member": "不止一个基类有成员“{name}”；请在它前面写上基类名和“::”。",
  "inherited-initialiser":
    "“{name}”属于基类，不能在这个初始化列表中初始化；请在这里调用直接基类的构造函数。",
  "abstract-class":
    "不能创建“{type}”的对象，因为纯虚函数“{name}”还没有被重写；重写时参数和“const”都必须一致。",
  "overrides-nothing": "“{name}”写了“override”，但基类中没有名字、参数和“const”都相同的虚函数。",
  "not-virtual":
    "“{name}”在这里不是虚函数；只有非静态、非模板的成员函数才能是“virtual”，而“= 0”需要写上这个关键字。",
  final: "“{name}”是“final”的，不能被继承或重写。",
  "not-polymorphic": "“dynamic_cast”需要指向含虚函数的类的指针或引用，而“{type}”不是这样的类。",
  "raw-string": "暂不支持某一行以反斜杠结尾的原始字符串，请把那一行写成普通字符串。",
  "unsupported-constexpr": "把“{text}”算成常量需要的步骤或调用层数太多；请直接写出它的值。",
  "mixed-results":
    "这个“return”返回“{from}”，而前面的返回“{to}”；请写明返回类型，lambda 写在参数表后的“->”之后。",
  "unsupported-method": "这里的“{type}”没有“{name}”：可能是拼写错误，或者暂不支持。",
  "unsupported-designator": "暂不支持在这里的花括号中指定成员名，请按顺序列出各个值。",
  "templates-too-deep": "这里的模板嵌套超过了 {limit} 层，请改用普通函数或循环。",
  "too-many-instances": "程序由模板生成的类和函数超过了 {limit} 个，请减少所用类型的种类。",
  "missing-std": "“{name}”在命名空间“std”中，请写成“std::{name}”，或加上“using namespace std;”。",
  "missing-class-name":
    "这个函数用到了“{type}”的成员；要把它定义为成员函数，请写成“{type}::{name}”。",
  "declared-later": "“{name}”在后面才声明；请把它移到前面，或在使用之前写出它的原型。",
  "std-function": "这里的“{name}”是“std”中的函数；请调用它，或先声明同名的变量。",
  "no-overload": "无法用 ({types}) 调用“{name}”，请检查参数的个数和类型。",
  "no-constructor": "“{type}”没有接受 ({types}) 的构造函数，请检查参数，或者编写一个。",
  "no-default-constructor": "“{type}”没有无参构造函数，请在这里给出参数，或者编写一个。",
  ambiguous: "这里有多个“{name}”都能匹配，请转换参数的类型，或给其中一个改名。",
  "unchosen-function":
    "“{name}”是重载函数或模板，这里无法确定用哪一个；请给要用的那个改名，或在“<”和“>”之间写出类型。",
  "deleted-function": "“{name}”已被删除，不能使用；请按引用传递对象，不要复制。",
  "private-member": "“{name}”是“{type}”的私有成员，请把它放到“public:”下，或通过成员函数访问。",
  "const-object":
    "“{name}”可能修改对象，而这里的对象是 const；如果它不修改对象，请在其参数表后加上“const”。",
  "needs-object": "“{name}”属于某个对象，而这里没有对象；请通过对象使用它，或把它声明为“static”。",
  "uncalled-method": "“{name}”是成员函数，请写成“{name}()”来调用。",
  "method-as-function":
    "“{name}”是成员函数；请带上参数调用它，若要把它传给别的函数，请声明为“static”。",
  "undeclared-member":
    "“{type}”中没有声明与此相同的“{name}”，请让类中的声明与它一致（包括“const”）。",
  "not-class": "“{name}”不是类，请检查“::”前面的名字。",
  "bad-reference": "“{to}”需要同类型的变量，而“{text}”不是；请传入变量，或把引用改为“const”。",
  "misplaced-reference": "不存在引用的数组或指向引用的指针，请改用指针。",
  "missing-initialiser": "“{name}”在创建时就需要初值，请给它一个。",
  "cannot-deduce": "这里无法推断“auto”的类型，请直接写出类型。",
  "template-arguments": "“{name}”需要在“<”和“>”之间写出正确的模板实参，请检查个数和种类。",
  "misplaced-braces": "这里无法确定花括号要构造什么，请在它前面写出类型。",
  "not-range": "“{text}”的类型是“{type}”，不能用范围“for”遍历；请遍历数组或容器，或改用下标。",
  "no-hash": "“{type}”没有哈希函数，不能在这里作为键；请改用“map”或“set”，或为容器提供哈希函数。",
  "no-such-element": "“{type}”没有这个下标的元素；第一个元素是“get<0>”。",
  "cannot-jump":
    "这个操作需要随机访问元素，而 list、set 和 map 不支持；请使用 list 自己的“sort”，或先把元素复制到 vector。",
  "binding-count": "“{type}”的公有成员不是 {given} 个，请为每个成员各写一个名字。",
  "jump-past-object": "这里的跳转越过了对象的构造，请用花括号把该对象及其使用括起来。",
  "old-header":
    "{name} 是标准 C++ 之前的旧头文件，请改为包含 <{modern}>，并在其后加上“using namespace std;”。",
  "enumeration-update":
    "枚举类型“{type}”不能使用“{operator}”，请用“int”计数，或对结果强制转换，如“x = ({type})(x + 1)”。",
  "bool-increment": "“bool”不能使用“{operator}”，请直接赋值“true”或“false”。",
  "ordered-null": "不能用“{operator}”比较指针与 0 或“NULL”，请用“!=”或“==”。",
  narrowing: "花括号中的“{text}”不能自动转换为“{type}”，请写该类型的值，或强制转换。",
  "pointer-too-wide": "“{type}”放不下一个指针，请转换为“long long”，或仍用指针保存。",
  "static-cast": "“static_cast”不能把“{from}”转换为“{to}”，请统一类型，或在值前面写“({to})”。",
  "gets-removed": "C++ 已经删除了“gets”，请改用“fgets”或“cin.getline”。",
  "unsigned-abs": "“abs”不接受无符号数（如两个 size 之差），请先把两边都转换为“int”。",
  "destructor-parameter": "析构函数不能有参数，请删去。",
  "default-twice": "这个默认值已在声明中给出，请在这里删去。",
  "static-member-value": "静态成员“{name}”不能在类内赋初值，请在类外给出，或在它前面加上“inline”。",
  "parameter-length": "C++ 的数组形参不能用变量作长度，请把这对方括号留空。",
  "label-at-end": "标号后面必须有语句，请加上“break;”或“;”。",
  "jump-past-value": "这里跳过了“{name}”的初始化，请把该变量及其使用放进一对花括号。",
  "std-clash":
    "“{name}”也是“std”中的名字，与“using namespace std;”冲突，请改名，或写成“::{name}”。",
  "library-name": "在 Linux 上，本文件包含的头文件里已有函数“{name}”，请给这个变量改名。",
  "no-conversion": "这里需要“{to}”，而给出的是“{from}”；请进行转换，或修改其中一个类型。",
  "needs-cast": "C++ 不会自动把“{from}”转换为“{to}”，请在值的前面写上“({to})”。",
  "missing-operator":
    "“{operator}”不能用于“{left}”和“{right}”；请为它们编写“operator{operator}”，或改用其成员。",
  "stream-direction": "读入用“cin >> x”，输出用“cout << x”；这里的箭头方向反了。",
  unreadable: "“>>”只能读入变量，而“{text}”不是变量；请用“cout”输出它，或把它去掉。",
  "string-plus-number":
    "“{text}”的类型是“{type}”，不能用“+”与字符串相连；请使用“to_string”，或把它转换为“char”。",
  "object-to-variadic":
    "“{text}”是对象，不能传给“printf”或“scanf”；请改用“cout”或“cin”，输出字符串也可以用“.c_str()”。",
  "function-not-object": "“{text}”是函数而不是对象；请调用它，或去掉其声明中的“()”。",
  "not-deletable": "“{text}”的类型是“{type}”，不是指针；只能 delete 由“new”得到的指针。",
  "undefined-static-member": "静态成员“{name}”没有定义；请在类的后面写上它的类型和名字，定义一次。",
  "unsupported-std": "暂不支持“std::{name}”，请改用其他写法。",
  "unsupported-container": "暂不支持“std::{name}”，请改用其他容器，例如 vector、list 或 map。",
  "too-much-unwritten": "这里的重载、默认值和析构函数展开后的代码过多；请简化它们，或拆分函数。",
  "copy-by-value": "拷贝构造函数不能按值接收本类的对象，请写成“const {type} &”。",
  "default-not-last":
    "带默认值的参数必须放在最后；请调整“{name}”的参数顺序，或给后面的参数也加上默认值。",
  "operator-operands":
    "作为成员函数，“{name}”的左操作数就是对象本身；请只保留一个参数，或在前面加上“friend”。",
  "constructor-result": "构造函数和析构函数没有返回类型；请去掉“{name}”前面的类型。",
  "own-class-name": "在类的内部声明成员时不要写“{name}::”，请去掉它。",
  "member-arguments": "成员在声明处不能用圆括号给出参数；请在构造函数的初始化列表中给出。",
  "needs-too-deep":
    "这里的类、默认值或“auto”返回类型相互依赖超过了 {limit} 层；请检查是否有依赖自身的情况。",
};
