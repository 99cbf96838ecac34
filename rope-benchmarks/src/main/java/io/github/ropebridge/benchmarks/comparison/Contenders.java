package io.github.ropebridge.benchmarks.comparison;

import io.github.ropebridge.benchmarks.baselines.FastutilTracker;
import io.github.ropebridge.benchmarks.baselines.HashSetTracker;
import io.github.ropebridge.benchmarks.baselines.RoaringTracker;
import io.github.ropebridge.tracker.Trackers;
import io.github.ropebridge.tracker.VisitTracker;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.Supplier;
import org.roaringbitmap.longlong.Roaring64Bitmap;
import org.roaringbitmap.longlong.Roaring64NavigableMap;

/** Finds a tracker by its short name here, or by the name of a user's class. */
public final class Contenders {
  /** Of Roaring's two sets, the faster is included. The other can be asked for by name. */
  public static final List<String> INCLUDED =
      List.of("adaptive", "bitmap", "runs", "HashSet", "LongOpenHashSet", "Roaring64NavigableMap");

  private static final String SLOWER_ROARING = "Roaring64Bitmap";

  private Contenders() {}

  public static Supplier<VisitTracker> named(String name) {
    return switch (name) {
      case "adaptive" -> Trackers::adaptive;
      case "bitmap" -> Trackers::bitmap;
      case "runs" -> Trackers::runs;
      case "HashSet" -> HashSetTracker::new;
      case "LongOpenHashSet" -> FastutilTracker::new;
      case SLOWER_ROARING -> () -> new RoaringTracker(new Roaring64Bitmap());
      case "Roaring64NavigableMap" -> () -> new RoaringTracker(new Roaring64NavigableMap());
      default -> load(name);
    };
  }

  /** Source code writes a nested class as a.Day9.Tracker, where its real name is a.Day9$Tracker. */
  private static Class<?> classNamed(String name) throws ClassNotFoundException {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      int dot = name.lastIndexOf('.');
      if (dot < 0) {
        throw e;
      }
      return classNamed(name.substring(0, dot) + '$' + name.substring(dot + 1));
    }
  }

  private static String adviceOnUnknown(String name) {
    return name
        + " is not on the class path, and is none of the built-in rivals "
        + String.join(", ", INCLUDED)
        + " and "
        + SLOWER_ROARING
        + "; for a class of your own, give its full name, and add its folder or jar to -cp";
  }

  private static Supplier<VisitTracker> load(String name) {
    Constructor<? extends VisitTracker> constructor;
    try {
      constructor = classNamed(name).asSubclass(VisitTracker.class).getDeclaredConstructor();
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      throw new IllegalArgumentException(adviceOnUnknown(name), e);
    } catch (ClassCastException e) {
      throw new IllegalArgumentException(name + " does not implement VisitTracker", e);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(name + " needs a constructor without parameters", e);
    } catch (LinkageError e) {
      throw new IllegalArgumentException(
          name + " cannot be loaded: " + (e.getCause() == null ? e : e.getCause()), e);
    }
    constructor.setAccessible(true);
    return () -> {
      try {
        return constructor.newInstance();
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException(
            name + " cannot be made: " + (e.getCause() == null ? e : e.getCause()), e);
      }
    };
  }
}
