#ifndef READING_H
#define READING_H

typedef struct {
  int day;
  int millimetres;
} Reading;

#endif
