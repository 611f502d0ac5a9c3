import SwiftUI

struct Like: View {
  @State private var isLiked = false

  var body: some View {
    Image(systemName: isLiked ? "heart.fill" : "heart")
      .font(.system(size: 56))
      .foregroundStyle(isLiked ? .pink : .gray)
      .scaleEffect(isLiked ? 1.3 : 1)
      .onAppear {
        withAnimation(.spring(bounce: 0.6).delay(0.4)) { isLiked = true }
      }
  }
}

#Preview(traits: .fixedLayout(width: 160, height: 160)) { Like() }
