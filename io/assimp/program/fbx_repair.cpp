#include "io/assimp/program/fbx_repair.h"

#include <QtEndian>

namespace batten::io::assimp {
namespace {

constexpr std::size_t fileHeaderSize = 27;
constexpr std::size_t footerIdSize = 16;
constexpr std::size_t footerTailSize = 144; ///< Four zeros, the version, 120 zeros and a signature.

class FbxRepairer {
public:
    FbxRepairer(std::string_view file, FbxTake& take)
        : file_(file), take_(take), out_(file.substr(0, fileHeaderSize)) {}

    std::string run() {
        const std::size_t footer = file_.find_first_not_of('\0', copyRecords(fileHeaderSize, file_.size(), false));
        out_.append(recordHeaderSize, '\0');
        out_.append(file_.substr(footer, footerIdSize));
        out_.append(16 - out_.size() % 16, '\0');
        out_.append(file_.substr(file_.size() - footerTailSize));
        return std::move(out_);
    }

private:
    std::size_t numberAt(std::size_t offset) const { return qFromLittleEndian<quint64>(&file_.at(offset)); }

    /// Stops at `end`, a null record or the footer, and returns where that is.
    std::size_t copyRecords(std::size_t at, std::size_t end, bool inTimeStamp) {
        for (; at + recordHeaderSize <= end && numberAt(at) > at && numberAt(at) <= end; at = numberAt(at)) {
            const std::string_view name =
                file_.substr(at + recordHeaderSize, static_cast<unsigned char>(file_[at + recordHeaderSize - 1]));
            const std::size_t children = at + recordHeaderSize + name.size() + numberAt(at + 16);
            const std::string_view properties = file_.substr(children - numberAt(at + 16), numberAt(at + 16));
            if (const auto moving = name == "Model" ? take_.replaceModel(properties) : std::nullopt) {
                moving->appendTo(out_);
                continue;
            }
            const std::size_t start = out_.size();
            out_.append(file_.substr(at, children - at));
            if (inTimeStamp && name != "Version")
                qToLittleEndian<qint32>(name == "Year" ? 1970 : name == "Month" || name == "Day",
                                        &out_[out_.size() - 4]);
            copyRecords(children, numberAt(at), name == "CreationTimeStamp");
            for (const FbxRecord& record : take_.additionsTo(name))
                record.appendTo(out_);
            if (children < numberAt(at) || numberAt(at + 8) == 0)
                out_.append(recordHeaderSize, '\0');
            qToLittleEndian<quint64>(out_.size(), &out_[start]);
        }
        return at;
    }

    std::string_view file_;
    FbxTake& take_;
    std::string out_;
};

} // namespace

std::string repairFbx(std::string_view file, FbxTake& take) {
    const bool wideRecords = qFromLittleEndian<quint32>(&file.at(fileHeaderSize - 4)) >= 7500;
    return wideRecords ? FbxRepairer(file, take).run() : std::string(file);
}

} // namespace batten::io::assimp
