#include "array/files.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

using namespace std::string_literals;

NDArray decode(const std::string& bytes) { return decodeNpy(std::as_bytes(std::span(bytes))); }

std::string fileOf(const std::string& header, const std::string& data, char version = 1) {
  const std::string length = static_cast<char>(header.size()) + std::string(version == 1 ? 1 : 3, '\0');
  return "\x93NUMPY"s + version + '\0' + length + header + data;
}

std::string headerOf(const std::string& type, const std::string& shape, bool columnMajor = false) {
  return "{'descr': " + type + ", 'fortran_order': " + (columnMajor ? "True" : "False") + ", 'shape': " + shape +
         ", }\n";
}

TEST_CASE("every .npy version, memory order and byte order is read", "[npy]") {
  const char version = GENERATE(1, 2, 3);
  const std::string little = "\1\0\2\0\3\0\4\0\5\0\0\1"s;
  const std::string big = "\0\1\0\2\0\3\0\4\0\5\1\0"s;
  const NDArray rows = NDArray::of<std::int16_t>({2, 3}, {1, 2, 3, 4, 5, 256});
  CHECK_SAME(decode(fileOf(headerOf("'<i2'", "(2, 3)"), little, version)), rows);
  CHECK_SAME(decode(fileOf(headerOf("'>i2'", "(2L, 3L)"), big, version)), rows);
  CHECK_SAME(decode(fileOf(headerOf("'>i2'", "(3, 2)", true), big, version)), rows.transpose());
  CHECK_SAME(decode(fileOf(headerOf("'>f4'", "()"), "\x3F\xC0\0\0"s, version)), floats({}, {1.5}));
  CHECK_SAME(decode(fileOf(headerOf("'|b1'", "(2,)"), "\0\7"s, version)), NDArray::of<bool>({2}, {false, true}));
  CHECK_SAME(decode(fileOf(R"({"shape": (1,), "fortran_order": False, "descr": "|u1"})", "\xFF", version)),
             NDArray::of<std::uint8_t>({1}, {255}));
}

TEST_CASE("arrays of every type and arrangement survive a .npy file", "[npy]") {
  const TemporaryFolder folder;
  for (const DataType type : kDataTypes) {
    const NDArray whole = Random(1).array({2, 3, 4}, type);
    for (const NDArray& array :
         {whole, whole.transpose(), whole.slice(1, 2, 2, -2), whole.slice(0, 0, 0), filled({}, 1, type)}) {
      saveNpy(folder / "a.npy", array);
      const NDArray loaded = loadNpy(folder / "a.npy");
      CHECK_SAME(loaded, type == DataType::BFLOAT16 ? array.cast(DataType::FLOAT32) : array);
      CHECK((readFile(folder / "a.npy").size() - loaded.byteSize()) % 64 == 0);
    }
  }
}

TEST_CASE("a truncated .npy file is an error", "[npy]") {
  const std::string whole = encodeNpy(counting({2, 3}));
  for (std::size_t length = 0; length < whole.size(); ++length) {
    CHECK_ERROR(decode(whole.substr(0, length)), length < 6 ? "not a .npy file" : "truncated");
  }
}

TEST_CASE("a foreign or unsupported file is refused with the reason", "[npy]") {
  CHECK_ERROR(decode("PK\3\4 and so on"), ".npz");
  CHECK_ERROR(decode("1,2,3\n4,5,6\n"), "not a .npy file");
  CHECK_ERROR(decode(fileOf(headerOf("'<f4'", "()"), "abcd", 4)), "version 4");
  CHECK_ERROR(decode(fileOf(headerOf("'<c8'", "()"), "abcdefgh")), "'<c8' is not supported");
  CHECK_ERROR(decode(fileOf(headerOf("'|O'", "()"), "abcdefgh")), "'|O' is not supported");
  CHECK_ERROR(decode(fileOf(headerOf("[('a', '<f4')]", "()"), "abcd")), "structured");
  CHECK_ERROR(decode(fileOf(headerOf("'<f4'", "(-1,)"), "abcd")), "-1");
  CHECK_ERROR(decode(fileOf(headerOf("'<f4'", "(1000000000000,)"), "abcd")), "truncated");
  CHECK_ERROR(decode(fileOf(headerOf("'<f4'", "(4294967296, 4294967296)"), "abcd")), "4294967296");
  CHECK_ERROR(decode(fileOf("{'descr': '<f4', 'fortran_order': False}", "abcd")), "no 'shape'");

  const TemporaryFolder folder;
  CHECK_ERROR(loadNpy(folder / "absent.npy"), "cannot read", "absent.npy");
  CHECK_ERROR(saveNpy(folder / "absent/a.npy", counting({1})), "cannot write", "a.npy");
  CHECK(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace nd4j::testing
