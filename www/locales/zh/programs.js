// The code beside the picture, and finding a program's bug.

export const programs = {};
