package nd4jops;

import java.nio.file.Path;
import java.util.List;

/** The ops of this process: the built-in ones, and those of the plug-ins that it has loaded. */
public final class Registry {
  private Registry() {}

  /** Every op's name, sorted. */
  public static List<String> listOps() {
    return Reply.of(Native.listOps(new Request().words())).list(Reply::text);
  }

  /** The op with this name or synonym. */
  public static OpInfo describe(String op) {
    Reply reply = Reply.of(Native.describeOp(new Request().text(op).words()));
    return new OpInfo(reply.text(), reply.text(), reply.text(), reply.list(OpInfo.Argument::read));
  }

  /** Registers all the ops of a shared library, or throws and registers none. Loading it again does nothing. */
  public static void loadPlugin(Path file) {
    Reply.of(Native.loadPlugin(new Request().path(file).words(), false));
  }

  /** The same, but its ops may replace registered ones. */
  public static void loadOverridingPlugin(Path file) {
    Reply.of(Native.loadPlugin(new Request().path(file).words(), true));
  }
}
