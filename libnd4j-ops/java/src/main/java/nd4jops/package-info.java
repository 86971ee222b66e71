/**
 * Runs nd4j-style ops and saved models on native kernels.
 *
 * <p>{@link nd4jops.NDArray} holds data. {@link nd4jops.Ops} has a typed method for each op, {@link nd4jops.CustomOp}
 * calls any op by name, and {@link nd4jops.Model} runs a graph. A bad call throws an {@link nd4jops.Nd4jException}.
 */
package nd4jops;
