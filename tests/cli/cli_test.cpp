#include "array/files.h"
#include "cli/output_files.h"
#include "nd4j/helpers/simd_target.h"
#include "support/program.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

std::ptrdiff_t entriesIn(const std::filesystem::path& folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

struct WithInput {
  WithInput() { saveNpy(x, counting({2, 3})); }

  TemporaryFolder folder;
  std::string x = folder / "x.npy";
  std::string out = folder / "results/new";
};

TEST_CASE("list and describe show the declarations", "[cli]") {
  CHECK(contains(runCli({"list"}).out, "  Reorders the axes.\n"));
  CHECK(contains(runCli({"list", "--json"}).out, R"({"name":"identity","devices":["cpu")"));
  const std::string text = runCli({"describe", "permute"}).out;
  CHECK(text.starts_with("permute: x, [axes] -> y\n"));
  CHECK(contains(text, "axes: a list of integers (default []; iArgs from 0)"));
  CHECK(contains(runCli({"describe", "linear"}).out, "Synonyms: linear\nGradient: identity_bp\n"));
}

TEST_CASE("help is on standard output, and misuse is a failure", "[cli]") {
  const Finished help = runCli({"op", "--help"});
  CHECK(help.status == 0);
  CHECK(contains(help.out, "--arg NAME=VALUE"));
  CHECK(contains(help.out, "Example:"));
  CHECK(runCli({"--version"}).out.starts_with("nd4j-ops 0."));
  checkRefusal({}, {"nd4j-ops [OPTIONS] [COMMAND]", "describe"});
  checkRefusal({"describe"}, {"OP is required"});
  checkRefusal({"descrbe", "identity"}, {"unknown command 'descrbe'; did you mean 'describe'?"});
  checkRefusal({"list", "--jsn"}, {"unknown option '--jsn'; did you mean '--json'?"});
  checkRefusal({"list", "all"}, {"unexpected word 'all'"});
  checkRefusal({"describe", "permut"}, {"did you mean 'permute'?"});
}

TEST_CASE_METHOD(WithInput, "op prints values, or writes them", "[cli]") {
  const std::string transposed = "y: float32[3, 2]\n[[0, 3],\n [1, 4],\n [2, 5]]\n";
  CHECK(runCli({"op", "permute", "--arg", "axes=1,0", x}).out == transposed);
  CHECK(runCli({"op", "permute", x, "--iargs=-1,0", "--threads", "2", "--simd", simdTargets().back()}).out ==
        transposed);
  CHECK(runCli({"op", "permute", x, "--out", out, "--json"}).out ==
        R"({"outputs":[{"name":"y","dtype":"float32","shape":[3,2],"file":")" + out +
            "/y.npy\"}],\"median_us\":null}\n");
  CHECK_SAME(loadNpy(out + "/y.npy"), counting({2, 3}).transpose());

  const std::string timed = runCli({"op", "permute", x, "--repeat", "4", "--json"}).out;
  CHECK(std::stod(timed.substr(timed.rfind(':') + 1)) > 0);
  saveNpy(x, counting({1000}, DataType::INT64));
  CHECK(runCli({"op", "identity", x}).out == "y: int64[1000]\n[0, 1, 2, ..., 997, 998, 999]\n");
}

TEST_CASE_METHOD(WithInput, "a failed op leaves no output", "[cli]") {
  const auto [words, message] = GENERATE(table<std::vector<std::string>, std::string>({
      {{"--arg", "axis=1,0"}, "did you mean 'axes'?"},
      {{"--arg", "axes"}, "--arg takes NAME=VALUE"},
      {{"--arg", "axes=0,0"}, "permute: "},
      {{"--arg", "axes=1,0", "--iargs=1,0"}, "not both"},
      {{"--device", "tpu"}, "cpu or cuda"},
      {{"--threads=-1"}, "--threads"},
      {{"--repeat", "0"}, "--repeat"},
      {{"--simd", "MMX"}, "SIMD target"},
      {{"absent.npy"}, "cannot read absent.npy"},
  }));
  std::vector<std::string> all{"op", "permute", x, "--out", out};
  all.insert(all.end(), words.begin(), words.end());
  checkRefusal(all, {message});
  CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE_METHOD(WithInput, "JSON stays valid for any path", "[cli]") {
  const Finished result = runCli({"op", "identity", x, "--json", "--out", folder / "a\"b\\c\n\xFF"});
  CHECK(contains(result.out, "a\\\"b\\\\c\\n\xEF\xBF\xBD/y.npy"));
}

TEST_CASE("output files are distinct and inside their folder, and all are written or none", "[cli]") {
  const TemporaryFolder folder;
  const std::vector<std::string> names{"a/b", "a:b", "A_B", "../up", "", std::string(999, 'n'), "a_b-2", "last"};
  std::vector<NDArray> arrays;
  while (arrays.size() < names.size()) arrays.push_back(NDArray::scalar(std::ssize(arrays)));

  std::filesystem::create_directories(folder / "blocked/last.npy");
  PendingFile(folder / "blocked/a_b.npy", "earlier").commit();
  CHECK_ERROR(cli::saveOutputs(folder / "blocked", names, arrays), "last.npy", "is a folder");
  CHECK(entriesIn(folder / "blocked") == 2);
  CHECK(readFile(folder / "blocked/a_b.npy") == "earlier");

  const std::vector<std::string> files = cli::saveOutputs(folder / "free", names, arrays);
  CHECK(entriesIn(folder / "free") == std::ssize(names));
  for (std::size_t index = 0; index < files.size(); ++index) CHECK_SAME(loadNpy(files[index]), arrays[index]);
}

}  // namespace
}  // namespace nd4j::testing
