#pragma once

#include "materials/doctor/Finding.h"

#include <QJsonArray>
#include <QJsonObject>

namespace relievo::cli {

QJsonArray findingsAsJson(const Findings& findings);
void printJson(const QJsonObject& report);
void printFindings(const Findings& findings);

} // namespace relievo::cli
