#include "cli/command.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>
#include <iostream>

#include "nd4j/array/error.h"
#include "nd4j/helpers/simd_target.h"
#include "nd4j/registry/plugin.h"

namespace nd4j::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kMisused = 2;

/// The options of every command.
struct CommonOptions {
  std::vector<std::string> plugins;
  std::vector<std::string> overrides;
  std::string simd;

  void declare(Parser& parser) {
    parser.option("--plugin", "FILE", plugins, "Load a shared library of ops");
    parser.option("--override", "FILE", overrides, "The same, and let its ops replace those of the same names");
    parser.option("--simd", "TARGET", simd, "Use this instruction set instead of the best one, such as AVX2");
  }

  void apply() const {
    for (const std::string& file : plugins) loadPlugin(file);
    for (const std::string& file : overrides) loadPlugin(file, OnClash::replace);
    if (!simd.empty()) useSimdTarget(simd);
  }
};

/// Refuses the first word that `app` or its chosen command does not know, and suggests the nearest that it does.
void rejectUnknownWords(const CLI::App& app) {
  for (const std::string& word : app.remaining()) {
    if (word == "--") continue;
    const bool isOption = word.starts_with('-');
    std::vector<std::string> known;
    if (isOption) {
      for (const CLI::Option* option : app.get_options()) known.push_back(option->get_name());
    } else {
      for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
    }
    const std::string name = isOption ? word.substr(0, word.find('=')) : word;
    const char* what = isOption ? "unknown option" : known.empty() ? "unexpected word" : "unknown command";
    throw CLI::ParseError(fmt::format("{} '{}'{}", what, name, suggestionFor(name, {known.begin(), known.end()})),
                          kMisused);
  }
  for (const CLI::App* command : app.get_subcommands()) rejectUnknownWords(*command);
}

}  // namespace

void Parser::positional(const std::string& name, std::string& value, const std::string& help) {
  app_.add_option(name, value, help)->required()->type_name("");
}

void Parser::positional(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  app_.add_option(name, values, help)->type_name("");
}

void Parser::flag(const std::string& name, bool& value, const std::string& help) { app_.add_flag(name, value, help); }

void Parser::option(const std::string& name, const std::string& placeholder, std::string& value,
                    const std::string& help) {
  app_.add_option(name, value, help)->type_name(placeholder);
}

void Parser::option(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                    const std::string& help) {
  app_.add_option(name, values, help)->type_name(placeholder)->allow_extra_args(false);
}

void Parser::count(const std::string& name, int& value, int lowest, int highest, const std::string& help) {
  app_.add_option(name, value, help)->type_name("N")->check(CLI::Range(lowest, highest).description(""));
}

void Parser::example(const std::string& words) { app_.footer("Example:\n  nd4j-ops " + words); }

int runCommandLine(std::span<const Command> commands, int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // so that a write past `ulimit -f` fails like any other, and is cleaned up
  CLI::App app("Runs, checks and describes ops and saved graphs.", "nd4j-ops");
  app.set_version_flag("--version", "nd4j-ops " ND4J_VERSION);
  app.allow_extras()->require_subcommand(0, 1)->footer("`nd4j-ops COMMAND --help` says more about one command.");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  CommonOptions common;
  Action chosen;
  for (const Command& command : commands) {
    CLI::App* words = app.add_subcommand(command.name, command.summary)->group("Commands");
    Parser parser(*words);
    words->callback([&chosen, action = command.declare(parser)] { chosen = action; });
    common.declare(parser);
  }
  try {
    app.parse(argc, argv);
    rejectUnknownWords(app);
    if (!chosen) {
      std::cerr << app.help();
      return kMisused;
    }
    common.apply();
    chosen();
    if (std::fflush(stdout) != 0) throw Error(ErrorCode::io, "cannot write to standard output");
    return 0;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    std::cerr << "nd4j-ops: " << error.what() << "\nTry --help.\n";
    return kMisused;
  } catch (const std::bad_alloc&) {
    std::cerr << "nd4j-ops: out of memory\n";
    return kFailed;
  } catch (const std::exception& error) {
    std::cerr << "nd4j-ops: " << error.what() << '\n';
    return kFailed;
  }
}

}  // namespace nd4j::cli
