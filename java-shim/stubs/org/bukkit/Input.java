package org.bukkit;

public interface Input {
    boolean isForward();

    boolean isBackward();

    boolean isLeft();

    boolean isRight();

    boolean isJump();

    boolean isSneak();

    boolean isSprint();
}
