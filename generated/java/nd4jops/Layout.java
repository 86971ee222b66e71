// Generated from the ops' declarations by ./dev generate. Do not edit.
package nd4jops;

/** Whether channels come before or after space. */
public enum Layout { CHANNELS_FIRST, CHANNELS_LAST }
