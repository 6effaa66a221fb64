#include "nnlab/numeric/elementary.h"

// The scalar target has no fused multiply-add, so it rounds alike everywhere.
#undef HWY_COMPILE_ONLY_STATIC
#define HWY_COMPILE_ONLY_SCALAR
#include <hwy/highway.h>
// After highway.h, which it needs.
#include <hwy/contrib/math/math-inl.h>

namespace nnlab {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<double> kDouble;

}  // namespace

double Sin(double x) { return hn::GetLane(hn::Sin(kDouble, hn::Set(kDouble, x))); }
double Cos(double x) { return hn::GetLane(hn::Cos(kDouble, hn::Set(kDouble, x))); }
double Exp(double x) { return hn::GetLane(hn::Exp(kDouble, hn::Set(kDouble, x))); }
double Log(double x) { return hn::GetLane(hn::Log(kDouble, hn::Set(kDouble, x))); }

}  // namespace nnlab
