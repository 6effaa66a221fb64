#include "nnlab/classroom/sheet.h"

#include "support/cases.h"

namespace nnlab {
namespace {

const std::string kAddress = "https://a.example/#dataset=xor&networkShape=4,4,4&seed=1";

// "name>link" for each row, with @ standing for the address in the table and in the result.
Texts NamesAndLinks(std::string text, const SheetChoices& choices = {}) {
  ReplaceAll(text, "@", kAddress);
  Texts rows;
  for (const Submission& row : ReadSheet(Table("answers.csv", text), choices).submissions) {
    ReplaceAll(rows.emplace_back(row.name + ">" + (row.error.empty() ? row.link : "error")),
               kAddress, "@");
  }
  return rows;
}

TEST(Sheet, ReadsTheSameAnswersHoweverTheyWereSaved) {
  for (const char* text :
       {"name,link\nAnn Lee,\"@\"\nBo,\"@\"\n", "name,link\nAnn Lee,@\nBo,@",
        "Ann Lee,@\r\nBo,@\r\n", "Ann Lee\t@\nBo\t@\n", "\ufeffNév;Megoldás\nAnn Lee;@\n\nBo;@\n",
        "link,name\n@,Ann Lee\n@,Bo\n", "Homework 3\n\nStudent,URL\nAnn Lee,@\nBo,@\n",
        "First name,Last name,Answer\nAnn,Lee,@\nBo,,@\n",
        "Timestamp,Username,Your name,Link\n2027/01/03,a1,Ann Lee,\"@\"\n2027/01/04,b2,Bo,\"@\"\n",
        "ID,Name,Name2,Link,Age\n1,,Ann Lee,@,17\n2,,Bo,@,18\n"}) {
    EXPECT_EQ(NamesAndLinks(text), (Texts{"Ann Lee>@", "Bo>@"})) << text;
  }
  EXPECT_EQ(NamesAndLinks("Name,Link,Why\n,@,Too fast\n"), Texts{">@"});
  EXPECT_EQ(NamesAndLinks("@\n@\n"), (Texts{">@", ">@"}));
  EXPECT_EQ(NamesAndLinks("name,link\nAnn,#networkShape=8,8\n"), Texts{"Ann>#networkShape=8,8"});
}

TEST(Sheet, KeepsTheRowsAroundABadOne) {
  EXPECT_EQ(NamesAndLinks("name,link\nAl,forgot\nBo\nCy,\"@\nDoe, Jane,@\nEd,@\nFay,@\n"),
            (Texts{"Al>forgot", "Bo>", "Cy>error", "Doe, Jane>@", "Ed>@", "Fay>@"}));
}

TEST(Sheet, AsksWhichOfTwoColumnsOfLinksIsMeant) {
  const std::string text = "name\tTask 1\tTask 2\nAnn\t#seed=2\t@\n";
  EXPECT_THAT([&] { NamesAndLinks(text); }, RefusesWith("\"Task 1\" and \"Task 2\""));
  EXPECT_EQ(NamesAndLinks(text, {.link = "task 2"}), Texts{"Ann>@"});
  EXPECT_EQ(NamesAndLinks(text, {.link = "2"}), Texts{"Ann>#seed=2"});
  EXPECT_THAT([] { NamesAndLinks("name,link\n"); }, RefusesWith("No row holds a link"));
}

}  // namespace
}  // namespace nnlab
