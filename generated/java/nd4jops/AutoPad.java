// Generated from the ops' declarations by ./dev generate. Do not edit.
package nd4jops;

/** Pads for ceil(size / stride) windows, or not at all. */
public enum AutoPad { EXPLICIT, SAME_UPPER, SAME_LOWER, VALID }
