#pragma once

namespace nd4j {

/// `wanted`, or fewer if the system will not start so many threads. OpenMP would end the process over that.
int affordableTeam(int wanted);

}  // namespace nd4j
