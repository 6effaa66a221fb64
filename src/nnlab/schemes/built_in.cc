// The rules are those of the Human Intuition Challenge (gitsome/HumanIntuitionChallenge).
#include "nnlab/schemes/scheme.h"

namespace nnlab {

Schemes BuiltInSchemes() {
  return {{"A",
           {"// P, F and V are followed by S.\n"
            "cursor.forEach('P', (c) => c.next().set('S'));\n"
            "cursor.forEach('F', (c) => c.next().set('S'));\n"
            "cursor.forEach('V', (c) => c.next().set('S'));",
            "// J, H and N become vowels. Then O becomes W.\n"
            "cursor.forEach('J', (c) => c.set(c.getRandomVowel()));\n"
            "cursor.forEach('H', (c) => c.set(c.getRandomVowel()));\n"
            "cursor.forEach('N', (c) => c.set(c.getRandomVowel()));\n"
            "cursor.forEach('O', (c) => c.set('W'));",
            "// The fifth letter is a vowel.\n"
            "cursor.moveTo(4).set(cursor.getRandomVowel());"}},
          {"B",
           {"// O and I become consonants.\n"
            "cursor.forEach('O', (c) => c.set(c.getRandomCon()));\n"
            "cursor.forEach('I', (c) => c.set(c.getRandomCon()));",
            "// Both ends are consonants.\n"
            "cursor.first().set(cursor.getRandomCon());\n"
            "cursor.last().set(cursor.getRandomCon());",
            "// Five letters decide the next one.\n"
            "cursor.forEach('Z', (c) => c.next().set('J'));\n"
            "cursor.forEach('X', (c) => c.next().set('H'));\n"
            "cursor.forEach('Y', (c) => c.next().set('N'));\n"
            "cursor.forEach('Q', (c) => c.next().set('D'));\n"
            "cursor.forEach('W', (c) => c.next().set('P'));",
            "// The fifth letter is a consonant.\n"
            "cursor.moveTo(4).set(cursor.getRandomCon());"}},
          {"C",
           {"// A to F are followed by their mirror images in the alphabet.\n"
            "cursor.forEach('A', (c) => c.next().set('Z'));\n"
            "cursor.forEach('B', (c) => c.next().set('Y'));\n"
            "cursor.forEach('C', (c) => c.next().set('X'));\n"
            "cursor.forEach('D', (c) => c.next().set('W'));\n"
            "cursor.forEach('E', (c) => c.next().set('V'));\n"
            "cursor.forEach('F', (c) => c.next().set('U'));"}},
          {"D",
           {"// U to Z are followed by their mirror images in the alphabet.\n"
            "cursor.forEach('Z', (c) => c.next().set('A'));\n"
            "cursor.forEach('Y', (c) => c.next().set('B'));\n"
            "cursor.forEach('X', (c) => c.next().set('C'));\n"
            "cursor.forEach('W', (c) => c.next().set('D'));\n"
            "cursor.forEach('V', (c) => c.next().set('E'));\n"
            "cursor.forEach('U', (c) => c.next().set('F'));"}}};
}

}  // namespace nnlab
