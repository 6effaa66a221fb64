// Double-precision functions that give the same bits on every platform. The C library's differ
// between glibc and Emscripten, and even between two processors under one glibc.
#pragma once

namespace nnlab {

double Sin(double x);
double Cos(double x);
double Exp(double x);
double Log(double x);

}  // namespace nnlab
