// Compiles the kernels once for each instruction set, and lists them in tables.
#include "nnlab/engine/kernels.h"

#include <utility>

// Packs cannot hold vectors whose size is unknown at compile time; the rest add nothing.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nnlab/engine/kernels.cc"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "nnlab/engine/activation-inl.h"
#include "nnlab/engine/delta-inl.h"
#include "nnlab/engine/head-inl.h"
#include "nnlab/engine/matrix-inl.h"
#include "nnlab/engine/sparse-inl.h"
#include "nnlab/engine/update-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

template <class Visit, size_t kMost, class Pass>
void RunPass(const Pass& pass) {
  Sweep<kMost>(pass.count, Visit{pass});
}

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

// Listing the kernels must run on any processor, so it stands outside the target's attributes.
namespace nnlab::HWY_NAMESPACE {

template <size_t kCount, class Visit>
constexpr void ForEachIndex(Visit visit) {
  [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    (visit(std::integral_constant<size_t, kIndex>()), ...);
  }
  (std::make_index_sequence<kCount>());
}

constexpr Kernels ListKernels() {
  Kernels kernels = {.lanes = kLanes, .transpose = Transpose};
  ForEachIndex<kMostTileRows * kMostTileColumns>([&](auto tile) {
    constexpr size_t kRows = tile() / kMostTileColumns + 1;
    constexpr size_t kColumns = tile() % kMostTileColumns + 1;
    if constexpr (kRows * kColumns <= kTileRegisters) {
      ForEachIndex<4>([&](auto kind) {
        constexpr auto kLayout = static_cast<Layout>(kind() / 2);
        kernels.multiply_strips[kind() / 2][kind() % 2][kRows - 1][kColumns - 1] =
            MultiplyStrips<kLayout, kind() % 2 == 1, kRows, kColumns>;
      });
      ForEachIndex<3>([&](auto mode) {
        constexpr auto kMode = static_cast<Tiles::Mode>(mode());
        kernels.multiply[0][mode][kRows - 1][kColumns - 1] =
            Multiply<Layout::kAcrossRuns, kMode, kRows, kColumns>;
        if constexpr (kMode != Tiles::Mode::kAddStrided) {
          kernels.multiply[1][mode][kRows - 1][kColumns - 1] =
              Multiply<Layout::kWithinRun, kMode, kRows, kColumns>;
        }
      });
    }
  });
  ForEachIndex<kActivationCount>([&](auto index) {
    constexpr auto kActivation = static_cast<Activation>(index());
    kernels.activate[index] = RunPass<Activate<kActivation>, 4>;
    ForEachIndex<3>([&](auto origin) {
      kernels.finish_deltas[index][origin] =
          FinishDeltas<kActivation, static_cast<DeltaPass::Origin>(origin())>;
    });
  });
  kernels.activate[static_cast<size_t>(Activation::kTanh)] = ActivateTanh;
  ForEachIndex<3>([&](auto mode) {
    kernels.multiply_sparse[mode] =
        RunPass<MultiplySparse<static_cast<SparsePass::Mode>(mode())>, 4>;
  });
  ForEachIndex<kHeadCount>([&](auto index) {
    constexpr auto kHead = static_cast<Head>(index());
    kernels.head_deltas[index] = RunPass < ApplyHead<kHead, false>,
    kHead == Head::kSoftmax ? 2 : 4 > ;
    kernels.head_losses[index] = RunPass<ApplyHead<kHead, true>, 2>;
  });
  ForEachIndex<kOptimizerCount>([&](auto index) {
    constexpr auto kOptimizer = static_cast<Optimizer>(index());
    kernels.update[index] = {RunPass<ApplyUpdate<kOptimizer, UpdateKind::kPlain>, 4>,
                             RunPass<ApplyUpdate<kOptimizer, UpdateKind::kDecay>, 2>,
                             RunPass<ApplyUpdate<kOptimizer, UpdateKind::kGeneral>, 1>};
  });
  return kernels;
}

const Kernels* TargetKernels() {
  static const Kernels kKernels = [] {
    Kernels kernels = ListKernels();
    kernels.name = hwy::TargetName(HWY_TARGET);
    return kernels;
  }();
  return &kKernels;
}

}  // namespace nnlab::HWY_NAMESPACE

#if HWY_ONCE
namespace nnlab {

namespace {

// The features that Highway's targets are compiled for, less those that always come with them.
int64_t ProcessorTargets() {
  int64_t targets = HWY_STATIC_TARGET;
#if HWY_ARCH_X86
  if (!(__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes"))) return targets;
  targets |= HWY_SSE4;
  if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("fma")))
    return targets;
  targets |= HWY_AVX2;
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512bw"))
    targets |= HWY_AVX3;
#endif
  return targets;
}

}  // namespace

const std::vector<const Kernels*>& SupportedKernels() {
  static const std::vector<const Kernels*> kSupported = [] {
    const std::pair<int64_t, const Kernels* (*)()> compiled[] = {
        {HWY_AVX3, HWY_CHOOSE_AVX3(TargetKernels)},
        {HWY_AVX2, HWY_CHOOSE_AVX2(TargetKernels)},
        {HWY_SSE4, HWY_CHOOSE_SSE4(TargetKernels)},
        {HWY_STATIC_TARGET, HWY_STATIC_DISPATCH(TargetKernels)}};
    int64_t targets = ProcessorTargets();
    std::vector<const Kernels*> supported;
    for (const auto& [target, kernels] : compiled) {
      if (kernels != nullptr && (targets & target) != 0) supported.push_back(kernels());
      targets &= ~target;
    }
    return supported;
  }();
  return kSupported;
}

}  // namespace nnlab
#endif
