#include "core/base/number_set.h"
#include "tests/support/harness.h"

using namespace framelane;
using namespace framelane::testing;

/// Tests the parsing and searching of sets of frame or call numbers. Runs on the main thread.
class TestBase : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void parsingASetSortsAndMergesItsRanges() { QCOMPARE(NumberSet::parse("9-12, 1,5,13,10").toText(), "1,5,9-13"); }

    void aFaultySetIsRefusedWithAnExample()
    {
        for (const char* faulty : {"", "3-1", "a", "1,,2", "-4", "1-2-3"})
            VERIFY_CONTAINS(errorOf([&] { NumberSet::parse(faulty); }), "1,5,9-12");
    }

    void findsTheNextMemberOfASet()
    {
        const NumberSet set = NumberSet::parse("1,5-7");
        QCOMPARE(std::tuple(set.next(0), set.next(2), set.next(6), set.next(8)), std::tuple(1U, 5U, 6U, noCall));
    }

    void tellsWhetherASetContainsANumber()
    {
        const NumberSet set = NumberSet::parse("1,5-7");
        QVERIFY(set.contains(7) && !set.contains(4) && !set.contains(noCall));
    }
};

QTEST_GUILESS_MAIN(TestBase)
#include "test_base.moc"
