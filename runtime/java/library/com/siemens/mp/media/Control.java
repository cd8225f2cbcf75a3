package com.siemens.mp.media;

/** Controls some side of a player. */
public interface Control {}
