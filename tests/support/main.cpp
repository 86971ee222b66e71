#define CATCH_CONFIG_RUNNER
#include "support/catch.h"

// NOLINTNEXTLINE(bugprone-exception-escape): the session catches what tests throw
int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
