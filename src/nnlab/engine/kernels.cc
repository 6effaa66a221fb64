// Compiles the kernels once for each instruction set, and lists them in tables.
#include "nnlab/engine/kernels.h"

#include <algorithm>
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
#include "nnlab/engine/transpose-inl.h"
#include "nnlab/engine/update-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

template <class Visit, size_t kMost, class Pass>
void RunPass(const Pass& pass) {
  Sweep<kMost>(pass.count, Visit{pass});
}

template <class Arguments>
Arguments ArgumentsOf(void (*)(const Arguments&));

template <auto kFunction>
HWY_FLATTEN void RunUntyped(const void* arguments) {
  kFunction(*static_cast<const decltype(ArgumentsOf(kFunction))*>(arguments));
}

template <auto kFunction>
constexpr Kernel<decltype(ArgumentsOf(kFunction))> kKernel = {RunUntyped<kFunction>};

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

constexpr void ListProducts(Kernels& kernels) {
  ForEachIndex<kMostTileRows * kMostTileColumns>([&](auto tile) {
    constexpr size_t kRows = tile() / kMostTileColumns + 1;
    constexpr size_t kColumns = tile() % kMostTileColumns + 1;
    if constexpr (kRows * kColumns <= kTileRegisters && kRows <= kMostStripDepth) {
      ForEachIndex<4>([&](auto kind) {
        constexpr auto kLayout = static_cast<Layout>(kind() / 2);
        kernels.multiply_strips[kind() / 2][kind() % 2][kRows - 1][kColumns - 1] =
            kKernel<MultiplyStrips<kLayout, kind() % 2 == 1, kRows, kColumns>>;
      });
    }
    if constexpr (kRows * kColumns <= kTileRegisters) {
      ForEachIndex<3>([&](auto mode) {
        constexpr auto kMode = static_cast<Tiles::Mode>(mode());
        kernels.multiply[0][mode][kRows - 1][kColumns - 1] =
            kKernel<Multiply<Layout::kAcrossRuns, kMode, kRows, kColumns>>;
        if constexpr (kMode != Tiles::Mode::kAddStrided) {
          kernels.multiply[1][mode][kRows - 1][kColumns - 1] =
              kKernel<Multiply<Layout::kWithinRun, kMode, kRows, kColumns>>;
        }
      });
    }
  });
  ForEachIndex<3>([&](auto mode) {
    kernels.multiply_sparse[mode] =
        kKernel<RunPass<MultiplySparse<static_cast<SparsePass::Mode>(mode())>, 4, SparsePass>>;
  });
}

constexpr Kernels ListKernels() {
  Kernels kernels = {.lanes = kLanes, .transpose = kKernel<Transpose>};
#if HWY_TARGET != HWY_SCALAR
  kernels.lone_forward = kKernel<SumLoneNeuron>;
#endif
  ListProducts(kernels);
  ForEachIndex<kActivationCount>([&](auto index) {
    constexpr auto kActivation = static_cast<Activation>(index());
    if constexpr (kActivation == Activation::kTanh) {
      kernels.activate[index] = kKernel<ActivateTanh>;
    } else {
      kernels.activate[index] = kKernel<RunPass<Activate<kActivation>, 4, LayerPass>>;
    }
    kernels.finish_deltas[index] = kKernel<FinishDeltas<kActivation>>;
    kernels.lone_backward[index] = {kKernel<BackFromLoneOutput<kActivation, Layout::kAcrossRuns>>,
                                    kKernel<BackFromLoneOutput<kActivation, Layout::kWithinRun>>};
  });
  ForEachIndex<kHeadCount>([&](auto index) {
    constexpr auto kHead = static_cast<Head>(index());
    constexpr size_t kMost = kHead == Head::kSoftmax ? 2 : 4;
    kernels.head_deltas[index] = kKernel<RunPass<ApplyHead<kHead, false>, kMost, HeadPass>>;
    kernels.head_losses[index] = kKernel<RunPass<ApplyHead<kHead, true>, 2, HeadPass>>;
  });
  ForEachIndex<kOptimizerCount>([&](auto index) {
    constexpr auto kOptimizer = static_cast<Optimizer>(index());
    kernels.update[index] = {
        kKernel<RunPass<ApplyUpdate<kOptimizer, UpdateKind::kPlain>, 4, Update>>,
        kKernel<RunPass<ApplyUpdate<kOptimizer, UpdateKind::kDecay>, 2, Update>>,
        kKernel<RunPass<ApplyUpdate<kOptimizer, UpdateKind::kGeneral>, 1, Update>>};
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

const Kernels& NoWiderThan(size_t width, const Kernels& table) {
  for (const Kernels* other : SupportedKernels()) {
    if (2 * other->lanes == table.lanes && other->lanes >= std::max<size_t>(8, width))
      return *other;
  }
  return table;
}

}  // namespace nnlab
#endif
